//! The commands of the logic language, after the chapter "Logic Bytecode".
//!
//! A [`Test`] stands in the condition of an `if`, and an [`Action`] anywhere else. Each row of the
//! two tables below has an opcode, its name in Rust, its name in source, and a letter for each
//! argument:
//!
//! | Letter | The argument's byte is |
//! |---|---|
//! | `n` | A plain number |
//! | `v` | The number of a variable that is written |
//! | `V` | The number of a variable that is only read |
//! | `f`, `s`, `c` | The number of a flag, a string or a controller |
//! | `o`, `i` | The number of an animated object, or of an inventory item |
//! | `m` | The number of one of the logic's messages |

use crate::profile::Profile;

/// Begins a condition, and ends it. The second is followed by how far to jump if it does not hold.
pub const IF: u8 = 0xff;
/// Is followed by how far to jump.
pub const GOTO: u8 = 0xfe;
/// Negates the next test.
pub const NOT: u8 = 0xfd;
/// Begins a group of tests of which only one need hold, and ends it.
pub const OR: u8 = 0xfc;

/// Makes an enum from a table whose opcodes run from 0 with no gap.
macro_rules! commands {
    (
        $(#[$documentation:meta])*
        $kind:ident:
        $($opcode:literal $command:ident $name:literal $arguments:literal,)*
    ) => {
        $(#[$documentation])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $kind {
            $(
                #[doc = concat!("`", $name, "(", $arguments, ")`")]
                $command = $opcode,
            )*
        }

        impl $kind {
            /// All of them, in the order of their opcodes.
            pub const ALL: &[Self] = &[$(Self::$command,)*];

            /// The one with this opcode, if there is one.
            #[inline]
            pub fn from_opcode(opcode: u8) -> Option<Self> {
                Self::ALL.get(usize::from(opcode)).copied()
            }

            /// A letter for each of its arguments.
            #[inline]
            pub fn arguments(self) -> &'static str {
                const ARGUMENTS: &[&str] = &[$($arguments,)*];
                ARGUMENTS[self as usize]
            }

            /// As source writes it, such as `new.room`.
            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name,)*];
                NAMES[self as usize]
            }

            /// The one with this name. Dots and letter case do not matter.
            pub fn named(name: &str) -> Option<Self> {
                let mut all = Self::ALL.iter().copied();
                all.find(|command| letters(command.name()).eq(letters(name)))
            }
        }
    };
}

/// A name in lower case, without its dots.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    let undotted = name.bytes().filter(|byte| *byte != b'.');
    undotted.map(|letter| letter.to_ascii_lowercase())
}

commands! {
    /// A command that is true or false. `said` alone has arguments of its own kind: a count, and
    /// then so many word groups of 16 bits.
    Test:
    0 Never "never" "",
    1 Equaln "equaln" "Vn",
    2 Equalv "equalv" "VV",
    3 Lessn "lessn" "Vn",
    4 Lessv "lessv" "VV",
    5 Greatern "greatern" "Vn",
    6 Greaterv "greaterv" "VV",
    7 Isset "isset" "f",
    8 Issetv "issetv" "V",
    9 Has "has" "i",
    10 ObjInRoom "obj.in.room" "iV",
    11 Posn "posn" "onnnn",
    12 Controller "controller" "c",
    13 HaveKey "have.key" "",
    14 Said "said" "",
    15 CompareStrings "compare.strings" "ss",
    16 ObjInBox "obj.in.box" "onnnn",
    17 CenterPosn "center.posn" "onnnn",
    18 RightPosn "right.posn" "onnnn",
}

commands! {
    /// A command that does something.
    Action:
    0 Return "return" "",
    1 Increment "increment" "v",
    2 Decrement "decrement" "v",
    3 Assignn "assignn" "vn",
    4 Assignv "assignv" "vV",
    5 Addn "addn" "vn",
    6 Addv "addv" "vV",
    7 Subn "subn" "vn",
    8 Subv "subv" "vV",
    9 Lindirectv "lindirectv" "VV",
    10 Rindirect "rindirect" "vV",
    11 Lindirectn "lindirectn" "Vn",
    12 Set "set" "f",
    13 Reset "reset" "f",
    14 Toggle "toggle" "f",
    15 SetV "set.v" "V",
    16 ResetV "reset.v" "V",
    17 ToggleV "toggle.v" "V",
    18 NewRoom "new.room" "n",
    19 NewRoomV "new.room.v" "V",
    20 LoadLogics "load.logics" "n",
    21 LoadLogicsV "load.logics.v" "V",
    22 Call "call" "n",
    23 CallV "call.v" "V",
    24 LoadPic "load.pic" "V",
    25 DrawPic "draw.pic" "V",
    26 ShowPic "show.pic" "",
    27 DiscardPic "discard.pic" "V",
    28 OverlayPic "overlay.pic" "V",
    29 ShowPriScreen "show.pri.screen" "",
    30 LoadView "load.view" "n",
    31 LoadViewV "load.view.v" "V",
    32 DiscardView "discard.view" "n",
    33 AnimateObj "animate.obj" "o",
    34 UnanimateAll "unanimate.all" "",
    35 Draw "draw" "o",
    36 Erase "erase" "o",
    37 Position "position" "onn",
    38 PositionV "position.v" "oVV",
    39 GetPosn "get.posn" "ovv",
    40 Reposition "reposition" "oVV",
    41 SetView "set.view" "on",
    42 SetViewV "set.view.v" "oV",
    43 SetLoop "set.loop" "on",
    44 SetLoopV "set.loop.v" "oV",
    45 FixLoop "fix.loop" "o",
    46 ReleaseLoop "release.loop" "o",
    47 SetCel "set.cel" "on",
    48 SetCelV "set.cel.v" "oV",
    49 LastCel "last.cel" "ov",
    50 CurrentCel "current.cel" "ov",
    51 CurrentLoop "current.loop" "ov",
    52 CurrentView "current.view" "ov",
    53 NumberOfLoops "number.of.loops" "ov",
    54 SetPriority "set.priority" "on",
    55 SetPriorityV "set.priority.v" "oV",
    56 ReleasePriority "release.priority" "o",
    57 GetPriority "get.priority" "ov",
    58 StopUpdate "stop.update" "o",
    59 StartUpdate "start.update" "o",
    60 ForceUpdate "force.update" "o",
    61 IgnoreHorizon "ignore.horizon" "o",
    62 ObserveHorizon "observe.horizon" "o",
    63 SetHorizon "set.horizon" "n",
    64 ObjectOnWater "object.on.water" "o",
    65 ObjectOnLand "object.on.land" "o",
    66 ObjectOnAnything "object.on.anything" "o",
    67 IgnoreObjs "ignore.objs" "o",
    68 ObserveObjs "observe.objs" "o",
    69 Distance "distance" "oov",
    70 StopCycling "stop.cycling" "o",
    71 StartCycling "start.cycling" "o",
    72 NormalCycle "normal.cycle" "o",
    73 EndOfLoop "end.of.loop" "of",
    74 ReverseCycle "reverse.cycle" "o",
    75 ReverseLoop "reverse.loop" "of",
    76 CycleTime "cycle.time" "oV",
    77 StopMotion "stop.motion" "o",
    78 StartMotion "start.motion" "o",
    79 StepSize "step.size" "oV",
    80 StepTime "step.time" "oV",
    81 MoveObj "move.obj" "onnnf",
    82 MoveObjV "move.obj.v" "oVVVf",
    83 FollowEgo "follow.ego" "onf",
    84 Wander "wander" "o",
    85 NormalMotion "normal.motion" "o",
    86 SetDir "set.dir" "oV",
    87 GetDir "get.dir" "ov",
    88 IgnoreBlocks "ignore.blocks" "o",
    89 ObserveBlocks "observe.blocks" "o",
    90 Block "block" "nnnn",
    91 Unblock "unblock" "",
    92 Get "get" "i",
    93 GetV "get.v" "V",
    94 Drop "drop" "i",
    95 Put "put" "iV",
    96 PutV "put.v" "VV",
    97 GetRoomV "get.room.v" "Vv",
    98 LoadSound "load.sound" "n",
    99 Sound "sound" "nf",
    100 StopSound "stop.sound" "",
    101 Print "print" "m",
    102 PrintV "print.v" "V",
    103 Display "display" "nnm",
    104 DisplayV "display.v" "VVV",
    105 ClearLines "clear.lines" "nnn",
    106 TextScreen "text.screen" "",
    107 Graphics "graphics" "",
    108 SetCursorChar "set.cursor.char" "m",
    109 SetTextAttribute "set.text.attribute" "nn",
    110 ShakeScreen "shake.screen" "n",
    111 ConfigureScreen "configure.screen" "nnn",
    112 StatusLineOn "status.line.on" "",
    113 StatusLineOff "status.line.off" "",
    114 SetString "set.string" "sm",
    115 GetString "get.string" "smnnn",
    116 WordToString "word.to.string" "sn",
    117 Parse "parse" "s",
    118 GetNum "get.num" "mv",
    119 PreventInput "prevent.input" "",
    120 AcceptInput "accept.input" "",
    121 SetKey "set.key" "nnc",
    122 AddToPic "add.to.pic" "nnnnnnn",
    123 AddToPicV "add.to.pic.v" "VVVVVVV",
    124 Status "status" "",
    125 SaveGame "save.game" "",
    126 RestoreGame "restore.game" "",
    127 InitDisk "init.disk" "",
    128 RestartGame "restart.game" "",
    129 ShowObj "show.obj" "n",
    130 Random "random" "nnv",
    131 ProgramControl "program.control" "",
    132 PlayerControl "player.control" "",
    133 ObjStatusV "obj.status.v" "V",
    134 Quit "quit" "n",
    135 ShowMem "show.mem" "",
    136 Pause "pause" "",
    137 EchoLine "echo.line" "",
    138 CancelLine "cancel.line" "",
    139 InitJoy "init.joy" "",
    140 ToggleMonitor "toggle.monitor" "",
    141 Version "version" "",
    142 ScriptSize "script.size" "n",
    143 SetGameId "set.game.id" "m",
    144 Log "log" "m",
    145 SetScanStart "set.scan.start" "",
    146 ResetScanStart "reset.scan.start" "",
    147 RepositionTo "reposition.to" "onn",
    148 RepositionToV "reposition.to.v" "oVV",
    149 TraceOn "trace.on" "",
    150 TraceInfo "trace.info" "nnn",
    151 PrintAt "print.at" "mnnn",
    152 PrintAtV "print.at.v" "Vnnn",
    153 DiscardViewV "discard.view.v" "V",
    154 ClearTextRect "clear.text.rect" "nnnnn",
    155 SetUpperLeft "set.upper.left" "nn",
    156 SetMenu "set.menu" "m",
    157 SetMenuItem "set.menu.item" "mc",
    158 SubmitMenu "submit.menu" "",
    159 EnableItem "enable.item" "c",
    160 DisableItem "disable.item" "c",
    161 MenuInput "menu.input" "",
    162 ShowObjV "show.obj.v" "V",
    163 OpenDialogue "open.dialogue" "",
    164 CloseDialogue "close.dialogue" "",
    165 MulN "mul.n" "vn",
    166 MulV "mul.v" "vV",
    167 DivN "div.n" "vn",
    168 DivV "div.v" "vV",
    169 CloseWindow "close.window" "",
    170 SetSimple "set.simple" "s",
    171 PushScript "push.script" "",
    172 PopScript "pop.script" "",
    173 HoldKey "hold.key" "",
    174 SetPriBase "set.pri.base" "n",
    175 DiscardSound "discard.sound" "n",
    176 HideMouse "hide.mouse" "",
    177 AllowMenu "allow.menu" "n",
    178 ShowMouse "show.mouse" "",
    179 FenceMouse "fence.mouse" "nnnn",
    180 MousePosn "mouse.posn" "vv",
    181 ReleaseKey "release.key" "",
    182 AdjEgoMoveToXY "adj.ego.move.to.x.y" "",
}

impl Action {
    /// Its arguments in an interpreter of the given profile.
    #[inline]
    pub fn arguments_in(self, profile: Profile) -> &'static str {
        match self {
            Self::Quit if !profile.quit_can_ask() => "",
            Self::HideMouse if profile == Profile::V3086 => "n",
            _ => self.arguments(),
        }
    }
}
