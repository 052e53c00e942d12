// Types come with version 1.6, whose binary crashes Node 20.
declare module "fs-native-extensions" {
  export function tryLock(descriptor: number): boolean;
}
