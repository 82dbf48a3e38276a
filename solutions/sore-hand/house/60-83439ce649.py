lambda i:~-len(re.findall('[h-puy]+|[^h-puy]+',i))
import re