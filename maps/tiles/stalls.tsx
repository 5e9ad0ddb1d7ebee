<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stalls" tilewidth="64" tileheight="64" tilecount="576" columns="32">
 <image source="stalls.png" width="2048" height="1152" />
 <tile id="0" type="low cover">
  <properties>
   <property name="stamp" value="fruit stall south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="low cover" />
 <tile id="2" type="low cover" />
 <tile id="4" type="low cover">
  <properties>
   <property name="stamp" value="fruit stall east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="low cover" />
 <tile id="8" type="low cover">
  <properties>
   <property name="stamp" value="greens stall north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="low cover" />
 <tile id="10" type="low cover" />
 <tile id="12" type="low cover">
  <properties>
   <property name="stamp" value="greens stall west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="low cover" />
 <tile id="16" type="low cover">
  <properties>
   <property name="stamp" value="fish stall south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="low cover" />
 <tile id="18" type="low cover" />
 <tile id="20" type="low cover">
  <properties>
   <property name="stamp" value="fish stall east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22" type="low cover" />
 <tile id="24" type="low cover">
  <properties>
   <property name="stamp" value="bread stall north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25" type="low cover" />
 <tile id="26" type="low cover" />
 <tile id="28" type="low cover">
  <properties>
   <property name="stamp" value="bread stall west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30" type="low cover" />
 <tile id="36" type="low cover" />
 <tile id="38" type="low cover" />
 <tile id="44" type="low cover" />
 <tile id="46" type="low cover" />
 <tile id="52" type="low cover" />
 <tile id="54" type="low cover" />
 <tile id="60" type="low cover" />
 <tile id="62" type="low cover" />
 <tile id="64" type="low cover" />
 <tile id="65" type="low cover" />
 <tile id="66" type="low cover" />
 <tile id="68" type="low cover" />
 <tile id="70" type="low cover" />
 <tile id="72" type="low cover" />
 <tile id="73" type="low cover" />
 <tile id="74" type="low cover" />
 <tile id="76" type="low cover" />
 <tile id="78" type="low cover" />
 <tile id="80" type="low cover" />
 <tile id="81" type="low cover" />
 <tile id="82" type="low cover" />
 <tile id="84" type="low cover" />
 <tile id="86" type="low cover" />
 <tile id="88" type="low cover" />
 <tile id="89" type="low cover" />
 <tile id="90" type="low cover" />
 <tile id="92" type="low cover" />
 <tile id="94" type="low cover" />
 <tile id="128" type="low cover">
  <properties>
   <property name="stamp" value="cloth stall south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129" type="low cover" />
 <tile id="130" type="low cover" />
 <tile id="132" type="low cover">
  <properties>
   <property name="stamp" value="cloth stall east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134" type="low cover" />
 <tile id="136" type="low cover">
  <properties>
   <property name="stamp" value="pots stall north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137" type="low cover" />
 <tile id="138" type="low cover" />
 <tile id="140" type="low cover">
  <properties>
   <property name="stamp" value="pots stall west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142" type="low cover" />
 <tile id="144" type="low cover">
  <properties>
   <property name="stamp" value="spice stall south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145" type="low cover" />
 <tile id="146" type="low cover" />
 <tile id="148" type="low cover">
  <properties>
   <property name="stamp" value="spice stall east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150" type="low cover" />
 <tile id="152" type="low cover">
  <properties>
   <property name="stamp" value="cheese stall north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153" type="low cover" />
 <tile id="154" type="low cover" />
 <tile id="156" type="low cover">
  <properties>
   <property name="stamp" value="cheese stall west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158" type="low cover" />
 <tile id="164" type="low cover" />
 <tile id="166" type="low cover" />
 <tile id="172" type="low cover" />
 <tile id="174" type="low cover" />
 <tile id="180" type="low cover" />
 <tile id="182" type="low cover" />
 <tile id="188" type="low cover" />
 <tile id="190" type="low cover" />
 <tile id="192" type="low cover" />
 <tile id="193" type="low cover" />
 <tile id="194" type="low cover" />
 <tile id="196" type="low cover" />
 <tile id="198" type="low cover" />
 <tile id="200" type="low cover" />
 <tile id="201" type="low cover" />
 <tile id="202" type="low cover" />
 <tile id="204" type="low cover" />
 <tile id="206" type="low cover" />
 <tile id="208" type="low cover" />
 <tile id="209" type="low cover" />
 <tile id="210" type="low cover" />
 <tile id="212" type="low cover" />
 <tile id="214" type="low cover" />
 <tile id="216" type="low cover" />
 <tile id="217" type="low cover" />
 <tile id="218" type="low cover" />
 <tile id="220" type="low cover" />
 <tile id="222" type="low cover" />
 <tile id="256" type="low cover">
  <properties>
   <property name="stamp" value="meat stall south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257" type="low cover" />
 <tile id="258" type="low cover" />
 <tile id="260" type="low cover">
  <properties>
   <property name="stamp" value="meat stall east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262" type="low cover" />
 <tile id="264" type="low cover">
  <properties>
   <property name="stamp" value="flowers stall north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265" type="low cover" />
 <tile id="266" type="low cover" />
 <tile id="268" type="low cover">
  <properties>
   <property name="stamp" value="flowers stall west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270" type="low cover" />
 <tile id="272" type="low cover">
  <properties>
   <property name="stamp" value="iron stall south" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273" type="low cover" />
 <tile id="274" type="low cover" />
 <tile id="276" type="low cover">
  <properties>
   <property name="stamp" value="iron stall east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278" type="low cover" />
 <tile id="280" type="low cover">
  <properties>
   <property name="stamp" value="wine stall north" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281" type="low cover" />
 <tile id="282" type="low cover" />
 <tile id="284" type="low cover">
  <properties>
   <property name="stamp" value="wine stall west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286" type="low cover" />
 <tile id="292" type="low cover" />
 <tile id="294" type="low cover" />
 <tile id="300" type="low cover" />
 <tile id="302" type="low cover" />
 <tile id="308" type="low cover" />
 <tile id="310" type="low cover" />
 <tile id="316" type="low cover" />
 <tile id="318" type="low cover" />
 <tile id="320" type="low cover" />
 <tile id="321" type="low cover" />
 <tile id="322" type="low cover" />
 <tile id="324" type="low cover" />
 <tile id="326" type="low cover" />
 <tile id="328" type="low cover" />
 <tile id="329" type="low cover" />
 <tile id="330" type="low cover" />
 <tile id="332" type="low cover" />
 <tile id="334" type="low cover" />
 <tile id="336" type="low cover" />
 <tile id="337" type="low cover" />
 <tile id="338" type="low cover" />
 <tile id="340" type="low cover" />
 <tile id="342" type="low cover" />
 <tile id="344" type="low cover" />
 <tile id="345" type="low cover" />
 <tile id="346" type="low cover" />
 <tile id="348" type="low cover" />
 <tile id="350" type="low cover" />
 <tile id="384" type="low cover">
  <properties>
   <property name="stamp" value="fruit shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="385" type="low cover" />
 <tile id="386" type="low cover">
  <properties>
   <property name="stamp" value="greens shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="387" type="low cover">
  <properties>
   <property name="stamp" value="fish shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="388" type="low cover" />
 <tile id="389" type="low cover">
  <properties>
   <property name="stamp" value="bread shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="390" type="low cover">
  <properties>
   <property name="stamp" value="cloth shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="391" type="low cover" />
 <tile id="392" type="low cover">
  <properties>
   <property name="stamp" value="pots shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="393" type="low cover">
  <properties>
   <property name="stamp" value="spice shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="394" type="low cover" />
 <tile id="395" type="low cover">
  <properties>
   <property name="stamp" value="cheese shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="396" type="low cover">
  <properties>
   <property name="stamp" value="fish counter" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="397" type="low cover" />
 <tile id="398" type="low cover" />
 <tile id="399" type="low cover">
  <properties>
   <property name="stamp" value="fruit counter" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="400" type="low cover" />
 <tile id="401" type="low cover" />
 <tile id="402" type="low cover">
  <properties>
   <property name="stamp" value="fruit shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="403" type="low cover">
  <properties>
   <property name="stamp" value="fruit shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="404" type="low cover" />
 <tile id="405" type="low cover">
  <properties>
   <property name="stamp" value="fruit shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="406" type="low cover">
  <properties>
   <property name="stamp" value="greens shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="407" type="low cover" />
 <tile id="408" type="low cover">
  <properties>
   <property name="stamp" value="greens shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="409" type="low cover" />
 <tile id="410" type="low cover">
  <properties>
   <property name="stamp" value="greens shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="411" type="low cover">
  <properties>
   <property name="stamp" value="fish shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="412" type="low cover" />
 <tile id="413" type="low cover">
  <properties>
   <property name="stamp" value="fish shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="414" type="low cover">
  <properties>
   <property name="stamp" value="fish shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="415" type="low cover">
  <properties>
   <property name="stamp" value="bread shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="416" type="low cover">
  <properties>
   <property name="stamp" value="bread shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="417" type="low cover" />
 <tile id="418" type="low cover" />
 <tile id="419" type="low cover">
  <properties>
   <property name="stamp" value="bread shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="420" type="low cover" />
 <tile id="421" type="low cover" />
 <tile id="422" type="low cover">
  <properties>
   <property name="stamp" value="cloth shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="423" type="low cover">
  <properties>
   <property name="stamp" value="cloth shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="424" type="low cover" />
 <tile id="425" type="low cover">
  <properties>
   <property name="stamp" value="cloth shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="426" type="low cover" />
 <tile id="427" type="low cover" />
 <tile id="428" type="low cover">
  <properties>
   <property name="stamp" value="pots shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="429" type="low cover" />
 <tile id="430" type="low cover">
  <properties>
   <property name="stamp" value="pots shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="431" type="low cover" />
 <tile id="432" type="low cover">
  <properties>
   <property name="stamp" value="pots shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="433" type="low cover">
  <properties>
   <property name="stamp" value="spice shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="434" type="low cover" />
 <tile id="435" type="low cover">
  <properties>
   <property name="stamp" value="spice shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="436" type="low cover" />
 <tile id="437" type="low cover" />
 <tile id="438" type="low cover">
  <properties>
   <property name="stamp" value="spice shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="439" type="low cover">
  <properties>
   <property name="stamp" value="cheese shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="440" type="low cover" />
 <tile id="441" type="low cover">
  <properties>
   <property name="stamp" value="cheese shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="442" type="low cover" />
 <tile id="443" type="low cover">
  <properties>
   <property name="stamp" value="cheese shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="444" type="low cover" />
 <tile id="445" type="low cover" />
 <tile id="446" type="low cover" />
 <tile id="447" type="low cover" />
 <tile id="448" type="low cover">
  <properties>
   <property name="stamp" value="meat shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="449" type="low cover" />
 <tile id="450" type="low cover">
  <properties>
   <property name="stamp" value="meat shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="451" type="low cover">
  <properties>
   <property name="stamp" value="meat shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="452" type="low cover" />
 <tile id="453" type="low cover">
  <properties>
   <property name="stamp" value="meat shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="454" type="low cover" />
 <tile id="455" type="low cover" />
 <tile id="456" type="low cover">
  <properties>
   <property name="stamp" value="flowers shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="457" type="low cover" />
 <tile id="458" type="low cover">
  <properties>
   <property name="stamp" value="flowers shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="459" type="low cover">
  <properties>
   <property name="stamp" value="flowers shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="460" type="low cover" />
 <tile id="461" type="low cover">
  <properties>
   <property name="stamp" value="flowers shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="462" type="low cover">
  <properties>
   <property name="stamp" value="iron shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="463" type="low cover" />
 <tile id="464" type="low cover" />
 <tile id="465" type="low cover" />
 <tile id="466" type="low cover">
  <properties>
   <property name="stamp" value="iron shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="467" type="low cover">
  <properties>
   <property name="stamp" value="iron shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="468" type="low cover" />
 <tile id="469" type="low cover">
  <properties>
   <property name="stamp" value="iron shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="470" type="low cover" />
 <tile id="471" type="low cover">
  <properties>
   <property name="stamp" value="wine shop south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="472" type="low cover" />
 <tile id="473" type="low cover" />
 <tile id="474" type="low cover">
  <properties>
   <property name="stamp" value="wine shop west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="475" type="low cover">
  <properties>
   <property name="stamp" value="wine shop north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="476" type="low cover" />
 <tile id="477" type="low cover">
  <properties>
   <property name="stamp" value="wine shop east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="482" type="low cover" />
 <tile id="485" type="low cover" />
 <tile id="490" type="low cover" />
 <tile id="493" type="low cover" />
 <tile id="498" type="low cover" />
 <tile id="501" type="low cover" />
 <tile id="506" type="low cover" />
 <tile id="509" type="low cover" />
</tileset>
