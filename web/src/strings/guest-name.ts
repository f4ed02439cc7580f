// The name that a guest is given. No account can have it.

export const GUEST_NAME = /^(?:Guest|Гість) (\d{4})$/;
