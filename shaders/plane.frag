// Tinted glass, denser at its near edge so that its tilt can be read.
in vec4 tint;
in float remote;
out vec4 pixel;

void main() {
  pixel = vec4(tint.rgb, tint.a * mix(1.45, 0.55, clamp(remote, 0.0, 1.0)));
}
