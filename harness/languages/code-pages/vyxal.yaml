# The Vyxal Organisation's, for version 2, from vyxal/encoding.py in github.com/Vyxal/Vyxal at v2.22.0 (MIT).
rows:
  - "λƛ¬∧⟑∨⟇÷×«\n»°•ß†€½∆ø↔¢⌐æʀʁɾɽÞƈ∞¨"
  - ' !"#$%&''()*+,-./0123456789:;<=>?'
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~↑"
  - "↓∴∵›‹∷¤ð→←βτȧḃċḋėḟġḣḭŀṁṅȯṗṙṡṫẇẋẏ"
  - "ż√⟨⟩‛₀₁₂₃₄₅₆₇₈¶⁋§ε¡∑¦≈µȦḂĊḊĖḞĠḢİ"
  - "ĿṀṄȮṖṘṠṪẆẊẎŻ₌₍⁰¹²∇⌈⌊¯±₴…□↳↲⋏⋎꘍ꜝ℅"
  - "≤≥≠⁼ƒɖ∪∩⊍£¥⇧⇩ǍǎǏǐǑǒǓǔ⁽‡≬⁺↵⅛¼¾Π„‟"
countedOnly: { name: Vyxal, extensions: [vy, vyxal], aliases: [vyxal2], freeFlags: ["*"] }
