def f(g):
 r=[]
 for _,y,x in sorted((-v,y,x)for y,w in enumerate(g)for x,v in enumerate(w)):r+=[(y,x)]*all((y-a)**2+(x-b)**2>2for a,b in r)
 return r