def f(l):
 r=[i:=0,0]
 for a,b in l:i+=1;r[a>b]+=(a!=b)*(i-sum(r))
 return r