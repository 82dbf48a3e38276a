# The Vyxal Organisation's, for versions 3.0 to 3.4, from shared/src/vyxal/parsing/Lexer.scala in github.com/Vyxal/Vyxal
# at v3.4.9 (MIT).
rows:
  - "ᵃᵇᶜᵈᵉᶠᴳᴴᶤᶨ\nᵏᶪᵐⁿᵒᵖᴿᶳᵗᵘᵛᵂᵡᵞᶻᶴ⸠ϩэЧᵜ"
  - ' !"#$%&''()*+,-./0123456789:;<=>?'
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~Ȧ"
  - "ḂĊḊĖḞĠḢİĿṀṄȮṖṘṠṪẆẊικȧḃċḋėḟġḣŀṁṅȯ"
  - "ṗṙṡṫẋƒΘΦ§ẠḄḌḤỊḶṂṆỌṚṢṬ…≤≥≠₌⁺⁻⁾√∑«"
  - "»⌐∴∵⊻₀₁₂₃₄₅₆₇₈₉λƛΩ₳µ∆øÞ½ʀɾ¯×÷£¥←"
  - "↑→↓±¤†Π¬∧∨⁰¹²⌈⌊Ɠɠ∥∦ı„”ð€“¶ᶿᶲ•≈¿ꜝ"
countedOnly: { name: Vyxal 3, extensions: [vy, vyxal, vy3], freeFlags: ["*"] }
