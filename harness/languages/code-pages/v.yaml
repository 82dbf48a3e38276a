# DJMcMayhem's V counts in ISO 8859-1, as the script v does in github.com/DJMcMayhem/V at 0e3028c.
like: latin1
countedOnly: { name: V, extensions: [v], aliases: [v (vim)] }
