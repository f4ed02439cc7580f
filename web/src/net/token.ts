// Keeps the guest's token across reloads. Where storage is blocked, it lasts as long as the page.

const KEY = "classique.token";
let held: string | null = null;

export function loadToken(): string | null {
  try {
    return held ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function saveToken(token: string): void {
  held = token;
  try {
    localStorage.setItem(KEY, token);
  } catch {
    // `held` stands in.
  }
}
