from itertools import*
cons_domino=lambda*d:d
val_inf=min
val_sup=max
points_domino=sum
prem_domino=p=lambda n:(n-6,6)if n>6else(0,n)
suiv_domino=lambda d:(min(d)+1,max(d)-1)if max(d)-min(d)>1else p(sum(d)+1)
compte_domino=lambda n:8-abs(n-6)>>1
chainable2=lambda d,e:{*d}&{*e}
chainable3=lambda*l:any(a in d and b in f for d,(a,b),f in permutations(l))