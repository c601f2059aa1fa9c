package proof

// Unwritten shows that globals may be marked constant. It changes no function, and its Callees are
// all the bodies of the module.
const Unwritten Method = "unwritten"

// ReadOnly, of Unwritten: the address of the global Name is only ever read through.
var ReadOnly = DeclareClaim("read-only")
