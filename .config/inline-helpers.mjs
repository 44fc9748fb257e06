// A compiler transform. The core is optimised for size, to fit its budget, but at that level even helpers of a few
// instructions stay calls. This inlines those first.
import { Transform } from "assemblyscript/transform";

// In instructions.
const LARGEST_HELPER = 30;
const LARGEST_WITH_ONE_CALLER = 200;

export default class InlineHelpers extends Transform {
  afterCompile(module) {
    this.binaryen.setAlwaysInlineMaxSize(LARGEST_HELPER);
    this.binaryen.setOneCallerInlineMaxSize(LARGEST_WITH_ONE_CALLER);
    module.optimize();
  }
}
