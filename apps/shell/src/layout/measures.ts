export const TOP_BAR_HEIGHT = 56;

/** Set by the impersonation banner, which stays above every layout. */
export const BANNER_VARIABLE = "--banner-height";

export const BELOW_BANNER = `var(${BANNER_VARIABLE}, 0px)`;
export const FULL_HEIGHT = `calc(100dvh - ${BELOW_BANNER})`;
