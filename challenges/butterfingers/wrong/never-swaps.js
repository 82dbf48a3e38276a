(w,r=Math.random,i=r()*w.length|0)=>w.slice(0,i)+w[i].repeat(r()<.5?2:0)+w.slice(i+1)
