from random import*
def f(w):i=randrange(len(w));a=w[i];b=w[i+1:i+2];return w[:i]+choice([*{b,a+a+b,b+a}-{a+b}])+w[i+2:]