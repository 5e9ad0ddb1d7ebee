<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="town" tilewidth="64" tileheight="64" tilecount="160" columns="32">
 <image source="town.png" width="2048" height="320" />
 <tile id="0" type="low cover">
  <properties>
   <property name="stamp" value="market cross" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="low cover" />
 <tile id="2" type="low cover" />
 <tile id="4" type="wall">
  <properties>
   <property name="stamp" value="obelisk" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" type="wall" />
 <tile id="7" type="wall">
  <properties>
   <property name="stamp" value="tent" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="wall" />
 <tile id="10">
  <properties>
   <property name="stamp" value="blue rug" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="12" type="low cover">
  <properties>
   <property name="stamp" value="bar upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="13" type="low cover">
  <properties>
   <property name="stamp" value="hearth east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="14" type="low cover">
  <properties>
   <property name="stamp" value="hearth south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="15" type="low cover" />
 <tile id="16" type="low cover">
  <properties>
   <property name="stamp" value="hearth west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="17" type="low cover">
  <properties>
   <property name="stamp" value="altar" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="18" type="low cover" />
 <tile id="19" type="low cover">
  <properties>
   <property name="stamp" value="altar upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="20" type="low cover">
  <properties>
   <property name="stamp" value="shelves" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="21" type="low cover" />
 <tile id="22" type="low cover">
  <properties>
   <property name="stamp" value="shelves upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="23" type="low cover">
  <properties>
   <property name="stamp" value="weapon rack" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="24" type="low cover" />
 <tile id="25" type="low cover">
  <properties>
   <property name="stamp" value="weapon rack upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="26" type="low cover">
  <properties>
   <property name="stamp" value="stocks" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="27" type="low cover" />
 <tile id="28" type="low cover">
  <properties>
   <property name="stamp" value="shrine" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="lamp post" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="30" type="low cover">
  <properties>
   <property name="stamp" value="anvil" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31" type="low cover">
  <properties>
   <property name="stamp" value="hen coop" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="32" type="low cover" />
 <tile id="33" type="low cover" />
 <tile id="34" type="low cover" />
 <tile id="36" type="wall" />
 <tile id="37" type="wall" />
 <tile id="39" type="wall" />
 <tile id="40" type="wall" />
 <tile id="44" type="low cover" />
 <tile id="45" type="low cover" />
 <tile id="46" type="low cover">
  <properties>
   <property name="stamp" value="campfire" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="flowerpots north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="48" type="low cover" />
 <tile id="49">
  <properties>
   <property name="stamp" value="flowerpots east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="stamp" value="flowerpots south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="51" type="low cover" />
 <tile id="52">
  <properties>
   <property name="stamp" value="flowerpots west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="oddments north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="54" type="low cover" />
 <tile id="55">
  <properties>
   <property name="stamp" value="oddments east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="stamp" value="oddments south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="57" type="low cover" />
 <tile id="58">
  <properties>
   <property name="stamp" value="oddments west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="stamp" value="wildflowers 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="stamp" value="wildflowers 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="stamp" value="wildflowers 3" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="62" type="ground">
  <properties>
   <property name="stamp" value="chequers" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="63" type="ground" />
 <tile id="64" type="low cover" />
 <tile id="65" type="low cover" />
 <tile id="66" type="low cover" />
 <tile id="76" type="low cover" />
 <tile id="94" type="ground" />
 <tile id="95" type="ground" />
 <tile id="108" type="low cover" />
</tileset>
