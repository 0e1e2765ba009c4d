// A point sprite, for solid.frag and mark.frag.
in vec3 position;
in vec4 colour;
in float glyph;
in float radius;

flat out vec4 tint;
flat out int shape;
flat out float size;
// Half the sprite's side.
flat out float reach;
flat out float remote;

void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  remote = remoteness(seen);
  tint = colour;
  shape = int(glyph);
  // The projection is parallel, so size and haze are what tell near from far.
  size = boxRadius > 0.0 ? radius * mix(1.14, 0.86, remote) : radius;
  reach = 1.25 * size + 2.5;
  gl_PointSize = 2.0 * reach * pixelRatio;
  gl_Position = projectionMatrix * seen;
}
