l%x=l==[]||or[filter(/=d)l%(sum d-x)|d<-l,elem x d]
(`any`[0..6]).(%)