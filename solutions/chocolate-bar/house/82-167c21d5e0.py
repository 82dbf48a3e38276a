from random import*
f=lambda n,k=1:[k]*(n<2)or[k]*(r:=random()<.5)+f(n-1,k*0**r+1)