def f(F,n):
 F=sorted(F)[:n];S=F*1
 for x,y in S:a,b=F[0];S+={(x-(x>a),y-(y>b)+(y<b))}-{*S}
 for c in S[n:]:
  R=F[:1]
  for x,y in R:R+={(x+i%3-1,y+i//3-1)for i in range(9)}&{*S}-{c,*R}
  if{*F}<={*R}:S=R
 return S