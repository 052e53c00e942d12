export { toast } from "./toast";
