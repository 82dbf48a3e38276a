w=>w.slice(1)
