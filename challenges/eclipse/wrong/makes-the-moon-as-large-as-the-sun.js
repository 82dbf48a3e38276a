const draw = (x, y) => `<svg width="128" height="128" style="background: black">
  <circle cx="64" cy="64" r="40" fill="white"/>
  <circle cx="${x}" cy="${y}" r="40"/>
</svg>`;
