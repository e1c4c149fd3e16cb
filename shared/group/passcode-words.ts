/**
 * Model-chosen from the packs: three to six letters, easy to spell, and unlikely to be rude or unkind in any three. Words
 * that sound like a common other are left out. There must be 1,024 or more, for a passcode to have 30 bits.
 */
export const PASSCODE_WORDS = `
absorb acorn action active actor adjust admire adverb advice afford afloat agree alarm alert alien alley almond
alpaca amaze amber anchor ankle annual answer ant antler anvil appear apple apron arch arrive arrow artist asleep
atom autumn avenue awaken awning bacon badge badger bagel baker bakery ballet barber barley barn barrel basil basin
basket bat bath bathe beacon bead beagle bean beard beauty bee beef beetle behave belong bench bend beware birch
bison bliss bobcat boggle bold bonnet bonus borrow boss bottle bounce braid branch brass breath breeze brick bridge
brief bright brim brink bronze brook broom broth brunch bubble bubbly bucket buckle budget bugle build bumper bundle
burger burrow burst butter button buzzer bypass cabin cake calf call camel campus canary candle canoe canopy canyon
career cargo carpet carrot carry carton cashew castle casual cat catch catchy cattle cave celery chain chalk chance
charm chase chat cheek cheer cheese chef chew chewy chime chip chirp choice choose chop chorus churn cinema circle
circus city clamp clang clash class clear clever click cliff cling clip clock clone closet cloth cloudy clove club
clutch coal coast cobra cobweb cocoa cocoon coffee colony colt comedy comet condor cone convoy cookie cool corn
corner cornet cosmic cosmos cotton couch count county coupon cover cowboy coyote crab cradle crane crash crater cream
creamy crease create crest crib crisp crispy crocus crop cross crouch crow crowd crown crunch crust curl curry curve
custom cycle dance dancer date dawn decade decide deck decode define degree delete delta depart depth design diary
dice dimple dingo dinner dish diver dodge dollar door double dove dragon drain draw drawer dress drift drill drink
drip drive driver drone drop drowsy duck dune dusty eager eagle earth east edge editor eel egg eighty eleven elk
emerge emu energy engine enter erase eraser errand escape essay excuse expert extend extra eyelid fabric falcon
family famous farmer feast fence ferret ferry fetch fever fidget fierce fig figure finch fire fizzle flag fleece
flight flint floor floral floss flurry flute follow forest forge forget fort forty fossil fox frame free freeze fresh
friend fringe frog frolic frosty frothy fudge funnel furrow furry future gadget gala galaxy gallon gallop game garage
garden gargle garlic gasp gather gecko genie genius gentle gerbil ghost giggle ginger glass glaze gleam glide glint
global glory glossy glove goalie goat goblet goblin golden gong goose gopher grain grape graph grasp grass gravy
green greet grid grill grin grit groovy ground group grove grow growth guava guess guest half hammer hamper hand
handy happen hardy hatch haunt hawk hazard hazel head health heap heart heater hedge helium hello helmet helper heron
hiccup hide hike hiker hint hiss hobble hockey hollow home honest honey hood hooray hornet host house hover huddle
humble hunger hungry hurdle hutch hyena ideal iguana impact inch indoor inky insect inside invent invite jackal
jacket jaguar jam jangle jelly jersey jewel jingle jockey jogger juice jumble jumper jungle kale karate kebab keeper
kennel kettle kiln kind kindle kipper kitten kiwi knee knock koala label ladder lagoon lamb lane laser latch launch
lava leader leafy learn leave left lemon lemur length lentil lesson letter level lift light lilac lily lime limit
link lion liquid listen litter little lizard llama load local locust lodge loft long lotus lounge lunar luxury lyric
macaw magpie make mammal mango manual march margin marker market marsh match medium mellow melody memory menu merry
messy metal meteor method middle mighty milk mimic mince mingle minnow mint minus minute mirror mirth mixer mobile
model modern mole moment money month mosaic moss moth motion mouse muddle muffin mule mumble mural murmur museum
music mutton nail napkin narrow nation nature neck nectar need needle nerve nest nestle newt nice nickel nifty nimble
ninth noise noodle noon normal north notice noun novel novice nozzle nudge nugget number nurse nutmeg nylon object
oblong ocean office okra olive onion opal open option orange orbit orca orchid order origin otter outfit outing
outrun outwit owl owner oyster paint palace pamper panda panel papaya paper pardon parent park parka parrot pasta
paste pastry patch path pea peanut pearl pecan penny pepper perch person pesto phone pickle picnic pie pigeon pike
pillar pillow pipe pirate pitch pizza plan planet plank plate play player plug plume plural pocket point polar polite
poncho pony poodle pool porch port possum post poster potato potion pounce powder power prank prawn prefix press
pretty price print prize profit prompt prong proof proud prune puddle puffin pulley pulse puppet pure purify purple
pursue putty python quack quail quart queen quench quill rabbit radish radius rainy raise raisin rake rally ram ranch
random rapid rattle raven react reader reason rebel recipe record reflex relax relief remind remote renew repair
repeat reply report rescue resist return reuse reward rewind rhino rhyme ribbon rice rich ridge rind rinse risky
rival river roam roast robe robin rock rocket rocky rodeo roof rook rookie root round royal rugged ruler rumble
runner runway rural rush rust safe safety sage salad salami salmon salsa salt salty salute samosa sample sand sandal
sandy sash sauce saucer scale scan scarf school scone scoop scoot scorch score scrap scrape screen scroll scrub seal
search season secret sense sequin serene series serve sesame seven shack shade shake shaky shark sharp shawl sheaf
sheep sheet shell shield shift shine shiny ship shiver shop shore short shout shrimp shrink sign silent silk silly
silver simmer singer sink sixty sizzle skate skater sketch skill sleep sleepy sleeve sleigh slick slide sling slink
slogan slosh sloth slush small smooth smudge snack snag snail snake snap sneak sneeze snip snore snug soap soccer
sock soil solar solid solve sorbet sort sound soup south span spark speak speck speech speedy spend spider spike spin
splash sponge spongy spoof spooky spool spoon spray sprig spring sprint spur square squash squeak squid squire stable
stack stage stamp staple starry start statue steam steep steer stem stereo stern stew stick sticky sting stitch stomp
stone stop store stork storm story straw streak street stride string strong studio study sudden sugar summit summon
sunset super supply surf surge survey sushi swan swipe swirl swish switch swivel symbol syrup table tablet taco
talent talk tall tangle tango target taste tasty tawny teacup teapot temper tennis tense tent test thank thaw theory
thread three throw tiara tick ticket tidy tiger timer tiny tiptoe toad toast toffee tofu tomato topple total toucan
tower trace track trade trail train travel tread treat treaty treble tree trend trick tricky trifle tripod trophy
trout truck true trunk trust tulip tumble tuna tunic turf turkey turn turnip turtle tusk tutor twang tweet twelve
twenty twin twirl umpire uneven unfold unmask unpack untie unwind unwrap upbeat uphill uproot urban useful valley
vanish verse violet violin viper vocal voice volume waddle wafer waffle waiter walnut walrus wasp water weave wedge
wheel whisk wicket wiggle willow window windy winner winter wipe wisdom wisp witty wizard wobble wolf wombat wonder
worm wrist writer yak yam yield yodel zebra zipper`
  .trim()
  .split(/\s/);
