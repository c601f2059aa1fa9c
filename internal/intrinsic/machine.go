package intrinsic

// The machine alternatives of the target-independent rows.
var (
	fmaForms       = [...]Form{}
	floorForms     = [...]Form{}
	ceilForms      = [...]Form{}
	truncForms     = [...]Form{}
	roundEvenForms = [...]Form{}
	rintForms      = [...]Form{}
	sAddSatForms   = [...]Form{}
	uAddSatForms   = [...]Form{}
	sSubSatForms   = [...]Form{}
	uSubSatForms   = [...]Form{}
	trapForms      = [...]Form{}
	debugTrapForms = [...]Form{}
	prefetchForms  = [...]Form{}
)
