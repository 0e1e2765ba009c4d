// Widens a segment into a strip that faces the viewer.
in vec3 position;
// The unit vector across the segment on screen, and which side this corner is on.
in vec3 across;
in float along;
in vec4 colour;
in vec3 dashes;
in vec3 moreDashes;
in float width;

// Pixels along the line, and out from its middle.
out vec2 place;
out vec4 tint;
out float halfWidth;
flat out vec3 firstLengths;
flat out vec3 lastLengths;

void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  float remote = remoteness(seen);
  halfWidth = 0.5 * width * mix(1.0, 0.62, remote);
  tint = vec4(colour.rgb, colour.a * mix(1.0, 0.6, remote * remote));
  place = vec2(along, across.z * (halfWidth + 1.0));
  firstLengths = dashes * max(width, 2.0);
  lastLengths = moreDashes * max(width, 2.0);
  seen.xy += across.xy * place.y / pixelsPerUnit;
  gl_Position = projectionMatrix * seen;
}
