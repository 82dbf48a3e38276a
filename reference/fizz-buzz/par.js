function r(t){let z=t%3===0?"Fizz":"",o=t%5===0?"Buzz":"";return z+o||String(t)}function n(){return Array.from({length:100},(t,z)=>r(z+1)).join(`
`)}