// What each instruction does. Y is its address, and Y+XR that address indexed.
// Each line has the names that it explains, parted by commas, and then the explanation.

const ASSEMBLER = `define Begins a macro, which lasts until terminate
terminate Ends a macro
repeat Assembles the rest of the line so many times
constants Places the words that ( ) has asked for
variables Places the words that a backslash has asked for
start Ends the program, and says where it begins
include Assembles another file here
longnames Lets 64 characters of a name count, not six
octal Numbers from here on are in base 8
decimal Numbers from here on are in base 10
text Typewriter codes, three to a word`;

const PDP1 = `and AC becomes AC and the word at Y, bit by bit. 10 µs
ior AC becomes AC or the word at Y, bit by bit. 10 µs
xor AC becomes AC exclusive-or the word at Y. 10 µs
xct Carries out the instruction at Y, as if it were here. 5 µs more than that takes
cal Stores AC at 100, and calls the routine at 101. 10 µs
jda Stores AC at Y, and calls the routine at Y+1, with the way back in AC. 10 µs
lac Loads AC from Y. 10 µs
lio Loads IO from Y. 10 µs
dac Stores AC at Y. 10 µs
dap Stores AC's low 12 bits as the address part of the word at Y. 10 µs
dip Stores AC's high 6 bits as the instruction part of the word at Y. 10 µs
dio Stores IO at Y. 10 µs
dzm Stores zero at Y. 10 µs
add Adds the word at Y to AC, in ones' complement. 10 µs
sub Subtracts the word at Y from AC. 10 µs
idx Adds 1 to the word at Y, and leaves it in AC too. 10 µs
isp Adds 1 to the word at Y, and skips if that is no longer negative. It changes AC. 10 µs
sad Skips if AC differs from the word at Y. 10 µs
sas Skips if AC is the same as the word at Y. 10 µs
mus,mul One step of a multiplication by the word at Y; with the option, a whole one
dis,div One step of a division by the word at Y; with the option, a whole one
jmp Goes to Y. 5 µs
jsp Calls the routine at Y, with the way back in AC. 5 µs
law Loads AC with the number itself; with i, its negative. 5 µs
i Takes the address from the word at Y, for 5 µs more. It reverses a skip, and makes an in-out transfer wait
skp,skip Skips on the conditions added to it. 5 µs
szs Skips if that sense switch (10 to 60) is off. 5 µs
szf Skips if that program flag is clear. 5 µs
sza Skips if AC is +0. 5 µs
spa Skips if AC is positive. 5 µs
sma Skips if AC is negative. 5 µs
szo Skips if there has been no overflow, and forgets any. 5 µs
spi Skips if IO is positive. 5 µs
ral,rar Rotates AC left (l) or right (r). 5 µs
ril,rir Rotates IO left (l) or right (r). 5 µs
rcl,rcr Rotates AC and IO together, left (l) or right (r). 5 µs
sal,sar Shifts AC left (l) or right (r), and keeps its sign. 5 µs
sil,sir Shifts IO left (l) or right (r), and keeps its sign. 5 µs
scl,scr Shifts AC and IO together, left (l) or right (r), and keeps the sign. 5 µs
1s,2s,3s,4s,5s,6s,7s,8s,9s So many places, for a shift
opr,nop Does nothing but what is added to it. 5 µs
clf Clears that program flag; 7 is all of them. 5 µs
stf Sets that program flag; 7 is all of them. 5 µs
cla Clears AC. 5 µs
cli Clears IO. 5 µs
cma Complements AC, which negates it. 5 µs
clc Fills AC with ones. 5 µs
lat Loads AC from the test word's switches. 5 µs
hlt,xx Halts
iot An in-out transfer, for the device whose number is added
dpy Lights the point at AC, IO (the high ten bits of each), and waits 50 µs for the scope
rpa,rpb Reads a line (a) or a binary word (b) from the tape into IO
rrb Takes what the reader has read into IO
ppa,ppb Punches a line from IO's low eight bits (a) or its high six (b)
tyo Types the character in IO
tyi Takes the last key struck into IO
cks Loads IO with the devices' status
esm,lsm Enters (e) or leaves (l) sequence break mode
cbs Clears the sequence break system
eem,lem Enters or leaves extend mode, in which an indirect address reaches any bank`;

const TX0 = `sto Stores AC at Y. 12 µs
add Adds the word at Y to AC, in ones' complement. 12 µs
trn Goes to Y if AC is negative. 6 µs if it does, else 12
opr,nop Does the micro-orders whose bits are added to it. 12 µs
hlt Halts, and rings the chime
cla Clears AC
cll Clears AC's left half
clr Clears AC's right half
clc Fills AC with ones, so that a trn must go
cal Clears AC and the live register
lro Clears the live register
com Complements AC, which negates it
amz Adds minus zero to AC
cyr Rotates AC one place right
cyl Rotates AC one place left
shr Shifts AC one place right, and keeps its sign
cry Finishes an addition of the live register that lpd began
lac Loads AC from the live register
lcc Loads AC with the live register's complement
alr Copies AC to the live register
ala,alo Copies AC to the live register, and clears AC
alc Copies AC to the live register, and fills AC with ones
all Copies AC to the live register, and rotates AC left
lpd AC becomes AC exclusive-or the live register
lad Adds the live register to AC
lcd Adds the live register to AC's complement
pen Sets AC's sign if the light pen has seen a point
tac Loads AC from the TAC switches
tbr Loads AC from the TBR switches
dis Lights the point whose x and y are AC's two halves
dsa,dso Lights the point in AC, and clears AC
dsc Lights the point in AC, and fills AC with ones
prt Types the character in every third bit of AC
pnt Types the character in AC, and rotates the next into its place
pna,pno Types the character in AC, and clears AC
pnc Types the character in AC, and fills AC with ones
typ Waits for a key
ios Waits for the device that was last started
p6h,p6a,p6o,p6s,p6b Punches a line of six holes
p7h,p7a,p7o Punches a line of six holes, with the seventh
r1c,r1r,r1l Reads one line of tape into AC
r3c Reads three lines of tape into AC, as one word
stx Stores AC at Y+XR
sxa Stores XR as the address part of the word at Y
ado Adds 1 to the word at Y, and leaves it in AC too
slr,slx Stores the live register at Y, or with x at Y+XR
stz Stores zero at Y
adx Adds the word at Y+XR to AC
ldx Loads XR from Y
aux Adds the word at Y to XR
llr,llx Loads the live register from Y, or with x from Y+XR
lda,lax Loads AC from Y, or with x from Y+XR
tze,trz Goes to Y if AC is +0 or -0
tsx Calls the routine at Y, with the way back in XR
tix Unless XR is zero, brings it one nearer and goes to Y
tra Goes to Y
trx Goes to Y+XR
tlv Goes to Y on a signal from outside, which never comes here
ial Exchanges AC and the live register
ixl Exchanges XR and the live register
ana,anl,ano,anc Ands AC and the live register, into AC (a) or into that register
ora,orl,oro Ors AC and the live register, into AC (a) or into that register
axr,axo,axc,alx,arx Copies AC to XR; the last letters say what AC does next
lxr Copies the live register to XR
xac,xcc,xal Loads AC from XR, plain, complemented (c) or rotated (l)
xad,xcd Adds XR to AC, or to its complement
xlr Copies XR to the live register
xro Clears XR
cax Clears AC and XR
rpf,spf,cpf Reads, sets or clears the program flags`;

function glossaryOf(instructions: string): Map<string, string> {
  const glossary = new Map<string, string>();
  for (const line of `${ASSEMBLER}\n${instructions}`.split("\n")) {
    const [names = "", ...words] = line.split(" ");
    for (const name of names.split(","))
      glossary.set(name, `${words.join(" ")}.`);
  }
  return glossary;
}

export const PDP1_GLOSSARY = glossaryOf(PDP1);
export const TX0_GLOSSARY = glossaryOf(TX0);
