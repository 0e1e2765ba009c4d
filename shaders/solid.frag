// A data point: a sphere or a four-faced gem, with true depth so that planes cut through it.
flat in vec4 tint;
flat in int shape;
flat in float size;
flat in float reach;
flat in float remote;
out vec4 pixel;

const vec3 light = normalize(vec3(-0.45, 0.65, 0.62));

void main() {
  vec2 p = (gl_PointCoord - 0.5) * vec2(2.0, -2.0) * reach;
  bool isGem = shape % 2 == 1;
  bool isHollow = shape >= 2;
  float outside = isGem ? outsideDiamond(p, size) : length(p) - size;
  // A thin rim of background parts points that overlap.
  float rim = min(0.12 * size, 0.8);
  float alpha = coverage(outside - rim);
  if (alpha < 0.02) discard;

  float height = isGem ? max(-outside, 0.0) : sqrt(max(size * size - dot(p, p), 0.0));
  vec2 face = clamp(p * pixelRatio * 1.5, -1.0, 1.0);
  vec3 normal = normalize(isGem ? vec3(0.55 * face, 0.75) : vec3(p, height));
  float lit = dot(normal, light);
  vec3 shaded = mix(tint.rgb * 0.62, tint.rgb, smoothstep(-0.35, 0.7, lit));
  shaded = mix(shaded, vec3(1.0), 0.26 * smoothstep(0.62, 1.0, lit));
  float gleam = pow(max(dot(normal, normalize(light + vec3(0.0, 0.0, 1.0))), 0.0), 45.0);
  shaded = mix(shaded, vec3(1.0), isGem ? 0.0 : 0.45 * gleam);
  if (isHollow) {
    shaded = mix(tint.rgb, mix(background, tint.rgb, 0.12), coverage(outside + 0.3 * size));
  }

  shaded = mix(shaded, background, 1.0 - tint.a * (1.0 - 0.38 * remote * remote));
  pixel = vec4(mix(background, shaded, coverage(outside)), alpha);
  gl_FragDepth = gl_FragCoord.z + 0.5 * projectionMatrix[2][2] * height / pixelsPerUnit;
}
