function D(I,n){let o=`P1 128 128
`;for(let t=.5;t<128;t++)for(let S=.5;S<128;S++){let e=(S-64)**2+(t-64)**2<1600,r=(S-I)**2+(t-n)**2<36**2;o+=e&&!r?"0":"1"}return o}