export const PLATFORM_PATHS = {
  platform: "/di/setting/platform",
  site: "/di/setting/site",
  ranks: "/di/setting/ranks",
  mail: "/di/setting/mail",
};
