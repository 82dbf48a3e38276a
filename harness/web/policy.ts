/** The editor lives in a shadow root, where CodeMirror's styles need no inline allowance. A spec's SVG pictures are `data:`. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A playable page runs solutions in a frame, which has a policy of its own. */
export const PRACTICE_POLICY = `${CONTENT_SECURITY_POLICY}; frame-src 'self'`;
