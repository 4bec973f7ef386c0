export { version as VERSION } from "../library/library.generated.js";
