s=>{for(a=1;;a++)for(w=a;w;w--)if(g={},a%w<1&&s.split`
`.every((r,y)=>[...r].every((c,x)=>c==" "||c==(g[[x%w,y%(a/w)]]??=c))))return a}