var p="    ";function e(o){let t=n=>[...o].map(r=>r===" "?p:n(r)).join("").trimEnd();return[`${"+---".repeat(o.length)}+`,t(n=>` \\${n}/`),t(()=>"  V ")].join(`
`)}