package compile

// Instruction has operands that are registers unless its Op says otherwise. A result goes to A.
//
// A register holds a whole number or a boolean as an int64, and a float as the float64 of equal value.
// So one Op serves several types wherever it cannot overflow.
type Instruction struct {
	Op Op
	// Count is how many registers from B on it reads.
	Count   uint16
	A, B, C int32
}

// Op is what an Instruction does.
type Op uint8

// These set A from B and C.
const (
	AddInt Op = iota
	SubInt
	MulInt
	DivInt
	RemInt
	ShlInt
	ShrInt
	UshrInt
	AddLong
	SubLong
	MulLong
	DivLong
	RemLong
	ShlLong
	ShrLong
	UshrLong
	And
	Or
	Xor
	AddDouble
	SubDouble
	MulDouble
	DivDouble
	RemDouble
	CompareDouble // -1, 0 or 1, and 1 if either is NaN
	Element       // of the array B
	ByteElement   // or a boolean
	CharElement
	CharAt

	// These set A from B. C is a number.
	Move
	AddConstant // to an int
	NegDouble
	ToByte
	ToShort
	ToChar
	ToInt
	ToFloat // from a double
	LongToFloat
	LongToDouble
	DoubleToInt
	DoubleToLong
	Length // of an array or a string
	GetField
	InstanceOf // C is among the Classes

	// These set A from numbers.
	Number    // B is the low half and C the high
	Load      // B is among the Constants
	GetStatic // B is the slot and C among the Classes
	New       // C is among the Classes

	// These set A from Count registers. The callee's registers begin at B.
	Call       // C is among the Functions
	CallStatic // as Call, but first initializes the class
	CallVirtual
	Join     // C is among the Joins
	NewArray // of so many lengths; C is among the Classes

	// These store A.
	SetElement
	SetByteElement
	SetCharElement
	SetReference // in an array, whose class must allow it
	SetField     // C is the slot
	SetStatic    // as GetStatic

	// These compare A with B, and may go to instruction C.
	IfEqual
	IfUnequal
	IfLess
	IfNotLess

	// These compare A with the number B.
	IfIs
	IfIsNot
	IfBelow
	IfNotBelow

	// These read A.
	Switch     // B is among the Switches, and C the default
	SwitchText // likewise
	Cast       // C is among the Classes
	Enter
	Leave
	Throw
	Return

	// These read no register.
	Jump       // forwards to C
	Repeat     // backwards to C; every loop has one, whose A is 1 if it is the learner's and has no way out
	Initialize // C is among the Classes
	ReturnVoid
	Fail // ends the run with C among the Errors
)
