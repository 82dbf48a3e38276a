def f(n,l):
 k=[0]*n
 for a,b in l:k[a]=k[b]=k[a]|k[b]|1<<a|1<<b
 return k.count(2**n-1)