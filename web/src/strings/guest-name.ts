// The name that a guest is given. No account can have it, because of the space.

export const GUEST_NAME = /^(?:Guest|Гість) (\d{4})$/;
