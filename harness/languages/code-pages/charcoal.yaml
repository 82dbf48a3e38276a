# E-Hern Lee's and David Loscutoff's, as codepage.py builds it in github.com/somebody1234/Charcoal at bd84513 (MIT).
rows:
  - "；∧∨“”⊞⊟➙⧴″¶‴＆｜↶↷⟲←↑→↓⎇‽↧↥⌊⌈±↖↗↘↙"
  - ' !"#$%&''()*+,-./0123456789:;<=>?'
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~⭆"
  - "？⪫⪪℅◧◨⮌≡№⊙⸿⬤≔≕▷▶✂ΣΠ↨⍘✳↔≦≧ⅈⅉ⌕⊕⊖⊗⊘"
  - "⎚¬₂Φ§﹪ºï«»×⁺¡⁻·÷⁰¹²³⁴⁵⁶⁷⁸⁹¦‖‹⁼›¿"
  - "ÀＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ⟦∕⟧Þ…"
  - "´αβχδεφγηιêκλμν¤πθρστυςωξψζ⦃ü⦄～\ufffd"
# Decode in its charcoal.py reads the escapes.
escapes: true
countedOnly: { name: Charcoal, extensions: [charcoal] }
