cons_domino=(a,b)=>a>b?[b]+a:[a]+b
val_inf=d=>d[0]
val_sup=d=>d[1]
points_domino=d=>+d[0]+d%10
prem_domino=p=n=>n>6?n-6+"6":"0"+n
suiv_domino=([a,b])=>b-a>1?++a+[b-1]:p(a-~b)
compte_domino=n=>(n>6?14-n:n+2)>>1
chainable2=c=(d,e)=>d.match(`[${e}]`)
chainable3=(d,e,f)=>(t=!c(d,e)+!c(e,f)+!c(d,f))?t<2:new Set(d+e+f).size<4