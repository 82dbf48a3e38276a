cons_domino=lambda*d:{*d}
val_inf=i=min
val_sup=a=max
points_domino=s=lambda d:i(d)+a(d)
prem_domino=p=lambda n:{a(n-6,0),i(n,6)}
suiv_domino=lambda d:[p(s(d)+1),{i(d)+1,a(d)-1}][a(d)-i(d)>1]
compte_domino=lambda n:8-abs(n-6)>>1
chainable2=set.__and__
chainable3=lambda d,e,f:d&e&f in(d,e,f)or len(d&e|e&f|f&d)>1