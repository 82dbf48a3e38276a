f=(n,k=Math.random()*n+1|0)=>n?[k,...f(n-k)]:[]
