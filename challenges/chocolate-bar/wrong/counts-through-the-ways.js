c=0;n=>{for(k=c++,a=[1];--n;k>>=1)k&1?a.push(1):a[a.length-1]++;return a}
