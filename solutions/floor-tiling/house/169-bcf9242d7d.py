def f(s):
 a=w=1
 while a%w or len(S:={(x%w,y*w%a,c)for y,r in enumerate(s.split("\n"))for x,c in enumerate(r)if" "<c})>len({t[:2]for t in S}):a,w=a+w//a,w%a+1
 return a