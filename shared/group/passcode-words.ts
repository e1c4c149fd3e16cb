/**
 * Model-chosen: three to six letters, easy for a child of seven, and unlikely to be rude or unkind in any three. Words
 * that sound like a common other are left out. There must be 1,024 or more, for a passcode to have 30 bits.
 */
export const PASSCODE_WORDS = `
about above acorn across action active actor add after again agree ahead alarm alert alive along always amaze amber
animal ankle apart appear apple april apron arm around arrive arrow art artist ask asleep attic awake away badge bake
baker bakery bamboo banjo bank banner barn barrel basin basket bat batch bead beak beam beep beetle before began begin
behave behind belong below belt bench beside best better beware bike bingo blank blend blink block bloom boat bobcat
boil bolt bonus book boom boost boot both bottle bounce bowl branch brave breeze brick bridge bright bring brook broom
brush bubble bubbly bucket buckle buddy bumper bumpy bunch bundle bunny burger bus busy butter button buzz buzzer
cabin cable cactus cake came camel camera camper can candle candy cap cape car card care carpet carrot carry cart
carton case castle cat catch catchy cattle cave chair chalk champ change charm chart chase chat cheer cheery cheese
chef chess chill chip chirp choice circle circus city clang clap class clay clean clear clever click cliff cling clip
clock cloth cloud cloudy clover club clue coach coal coast cobra cobweb code coffee coil coin cold collar comet comic
cone cook cookie cool copy cork corn corner couch count cover crab cradle craft crane crayon crisp crispy crop cross
crow crowd crown crunch cub cube cup curl daily daisy dance dancer dart dash date day dazzle decide deck deep delete
den desk dice dig dinner disco dive diver dock doctor dollar domino doodle door dot double down dragon dream drew
drift drink driver drone drop drum duck dusty each eager eagle early east easy echo edge egg elbow eleven elf elk elm
emu end energy engine enjoy erase eraser escape even event every exit extra fact fall family fan fancy far farm farmer
fast feast feed fence fern ferret ferry fetch field fifth fifty fig film final finch fine fire first fish five fix
fizz fizzle fizzy flag flame flip float flock flood fluff fluffy flute fly foal fog foggy foil folder follow food foot
forest forget found fox frame free freeze fresh friend frog frost frosty froze full fun funny galaxy gallop game gap
garage garden garlic gather gem gentle get giant gift giggle give glad glass gleam glide glossy glove glow glue goal
going gold golden golf gong good goose got grain grape grasp grass gravy green greet grid grin ground group grow gull
gust habit hammer happen happy harp hat hatch have hawk hazel health heat heater hedge hello helmet help helper hen
herb hero hike hiker hill hobby hockey hollow holly home honey hoop hoot hop hope hornet hotel house hover huddle hug
hurry hush hut hutch ice icing idea igloo inch indoor ink inky insect invent invite item jacket jam jar jazz jeep
jelly jet jigsaw jingle jog jogger join joke jolly joy jug juggle juice july jump jumper june just keen keep keeper
kennel kept kettle kind king kit kite kitten kiwi koala lab ladder lake lamp land lane late later lava lawn leaf leafy
leap learn leave left lemon lend letter level lid life lift light like lily lime limit line link lion list little
lizard local log look loop lovely luck lucky lunch magic magnet magpie make mango many map maple marble march marker
market mask mat match meadow meal melody melt memory mend menu merry middle mighty mile milk mini mint minus mirror
misty mitten mix mixer model moment monday money month moon mop moss moth motor mouse move movie mug music must name
nap napkin narrow nature near neat needle nest net never new next nice nimble nine ninety nod noodle noon normal north
note notice now number nurse oak oat offer office often olive onion open orange orbit order otter out outfit outing
oval oven over owl paddle page paint pal palace palm pan panda panel paper parade parcel parent park parrot part party
pasta pastry pat patch path pebble peg pen pencil penny people pepper perch person pet petal phone photo piano picnic
pillow pilot pin pine pip pirate pizza place plan planet plant plate play player plenty plot plus pocket pod poem poet
point polar polite pond pony poodle pop poppy porch port post poster potato power prawn pretty price prince print
prize proud puddle puffin pup pupil puppet pure purple purse puzzle quack quick quilt quiz rabbit race radio radish
raft rail rainy ramp ranch rang range rattle raven reach reader ready reason record relax remind remote repair repeat
reply report rescue return reward rewind ribbon rice rich riddle rider ripple river robe robin robot rock rocket rocky
roof room rope round royal rug ruler rumble run runner runway rush rust saddle safe safety salad salsa salt salty same
sand sandal sandy sang save say scarf school scoop scoot scout screen scroll season seat second secret seed seesaw
send sense set seven shade shadow shape share shark sharp shed sheep shelf shell shine shiny ship shirt shop shout
show shower silent silk silver simmer sing singer sip sit six sixth sixty size sizzle skate skater sketch skill skip
sky sleep sleepy sleeve slept slice slide smart smile smooth snack snail snap sneeze snooze snow snowy snug soap
soccer sock sofa soft solve song soon sound soup south space spark sparky speak speech speed speedy spell spider spin
spiral splash spoon sport spot spray spring sprint sprout square squid stable stack stage stamp stand star starry
start stay steam steep step stew still stone stood stop store storm stormy story stove straw stream street string
stripe strong study sudden sugar summer sunlit sunny sunset super supper supply surf swam swan sweep swift swim swirl
swish switch swoop table tablet tag take talent talk tango tank tap tape taxi teach teacup teapot teddy teeth tell ten
tennis tent tenth term thank think third thirty thorn thread three throw ticket tidy tiger tile timer tin tinsel
tiptoe title toast today toffee told tomato tooth top topple torch total towel tower town toy track trail train tram
travel tray treat tree trek trick tricky trip trophy trot truck true trunk trust truth try tub tulip tumble tuna
tunnel turnip turtle tusk tweet twelve twenty twice twig twirl twist undo unfold unlock unpack untie until unwrap
uphill useful valley van vanish vase velvet very vest vet video vine violet violin visit voice vote waffle wagon wake
walk wall wallet walnut wand want warm wasp watch water wave wavy web well west wheel willow win window windy wing
wink winner winter wire wisdom wise wish wizard wolf wombat wonder wooden wool word work world yak yard yarn yawn year
yell yes yoga yummy zap zebra zero zigzag zip zone zoo zoom`
  .trim()
  .split(/\s/);
