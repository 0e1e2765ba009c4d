export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill="#2b55d9" />
      <path d="M7 25 25 7" stroke="#fff" stroke-width="3" stroke-linecap="round" />
      <circle cx="10.5" cy="10.5" r="3.5" fill="#fff" />
      <path d="m21.5 17 4.5 4.5-4.5 4.5-4.5-4.5z" fill="#ffab3d" />
    </svg>
  );
}
