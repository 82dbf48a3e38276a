$w=$w>1?$w-1:++$a,$x=$y=@g=()while!$w||$a%$w+grep/
/?$x=!($y+=$w):($g[$y%$a+$x++%$w]|=ord)%4>2,@F;$_=$a