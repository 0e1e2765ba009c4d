// A polygon, for plane.frag and shading.frag.
in vec3 position;
in vec4 colour;

out vec3 place;
out vec4 tint;
out float remote;

void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  place = position;
  tint = colour;
  remote = boxRadius > 0.0 ? 0.5 - 0.5 * seen.z / boxRadius : 0.5;
  gl_Position = projectionMatrix * seen;
}
