def f(g):
 for c in"^>v<"*36:g=[r.replace(c,".",r.strip(".")[:1]==c)for r in map("".join,zip(*g))][::-1]
 return sum(c>"9"for c in str(g))-2