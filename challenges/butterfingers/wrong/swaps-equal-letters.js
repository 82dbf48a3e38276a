(w,r=Math.random,i=r()*w.length|0,a=w[i],b=w[i+1]||"")=>w.slice(0,i)+[b,a+a+b,b?b+a:b][r()*3|0]+w.slice(i+2)
