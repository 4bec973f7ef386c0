// Writes the modules that the source imports and git does not keep.
import "./library.mjs";
import "./state.mjs";
