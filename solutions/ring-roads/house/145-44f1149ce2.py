def f(a,b,*s):
 l=[*range(len(a))]*2
 for i,c in enumerate(a+b):
  if")">c:s=i,*s
  else:j,*s=s;l=[[x,l[i]][x==l[j]]for x in l]
 return len({*l})